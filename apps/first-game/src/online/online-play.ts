import { startLoop } from '@drift/loop';
import { createRoomId, isRoomId, Match, type MatchError, webSocketTransport } from '@drift/net';
import type { Stage } from '../page/stage.js';
import type { GameEvent, OrbRun } from '../rules/index.js';
import { poses } from '../view/poses.js';
import { linkTo, recallSeatToken, rememberSeatToken, showInAddressBar } from './invitation.js';
import { describeDesync, describeEnd, describeInvitation, describeStatus } from './messages.js';

const SEATS = 4;
const OWN_RELAY: string | undefined = import.meta.env?.VITE_RELAY_URL;

/** A fanfare cannot be taken back, so it waits until the result is certain. */
const isResult = ({ type }: GameEvent) => type === 'won' || type === 'lost';

/** Plays the same rules online, on the stage that solo play uses. */
export class OnlinePlay {
  private current: { room: string; match: Match<OrbRun> } | undefined;
  private stopLoop = () => {};
  private hasPlayed = false;
  private shownStatus: string | null = null;

  constructor(private readonly stage: Stage) {
    stage.signal.addEventListener('abort', () => this.disconnect());
  }

  /** Shows the link to this match, or opens a match to link to. */
  invite(): void {
    if (!this.current || this.current.match.end) this.connect(createRoomId(), true);
    else if (this.hasPlayed) this.showInvitation(this.current.room);
  }

  join(room: string): void {
    if (!isRoomId(room)) {
      const ok = { label: 'OK', onClick: () => this.stage.hud.showDialog(null) };
      this.stage.hud.showDialog({
        title: 'Could not join',
        text: 'The link is incomplete. Ask for it again.',
        buttons: [ok],
      });
    } else if (room !== this.current?.room || this.current.match.end) {
      this.connect(room, false);
    }
  }

  private connect(room: string, isHost: boolean): void {
    const { stage } = this;
    const { view, hud } = stage;
    if (stage.suspended && !this.current) {
      hud.toast('Close time travel first');
      return;
    }
    this.disconnect();

    // #region match
    const match: Match<OrbRun> = new Match({
      game: stage.game,
      transport: webSocketTransport(OWN_RELAY || '/relay'),
      room,
      create: isHost && { players: SEATS },
      token: recallSeatToken(room),
      onEvent: ({ event }) => isResult(event) || view.onEvent(event),
      onConfirm: ({ event }) => isResult(event) && view.onEvent(event),
      onReset: () => view.reset(),
      onProgress: () => this.showStatus(match),
      onStatus: () => this.follow(room, match, isHost),
      onDesync: () => this.showDesync(match),
      onEnd: (end) => this.showEnd(end),
    });
    // #endregion match
    this.current = { room, match };
    stage.suspend();
    this.showStatus(match);
  }

  private follow(room: string, match: Match<OrbRun>, isHost: boolean): void {
    this.showStatus(match);
    // A reload while catching up must find the seat too.
    if (match.token) rememberSeatToken(room, match.token);
    if (match.status === 'catching-up' && !this.hasPlayed) this.stage.suspend(() => match.recording());
    if (match.status !== 'playing') return;
    this.stage.view.seat = match.seat ?? 0;
    if (this.hasPlayed) return;
    this.hasPlayed = true;
    showInAddressBar(room);
    if (isHost) this.showInvitation(room);
    this.play(match, isHost);
  }

  private play(match: Match<OrbRun>, isHost: boolean): void {
    const { stage } = this;
    const { view, hud, actions } = stage;
    const smoothing = match.smooth(poses);
    view.smoothing = smoothing;
    actions.flush();
    let isInLobby = isHost;

    /** For a fair race, the clock stands until a friend is in or the host moves. */
    const lobbyStep = (): void => {
      const controls = stage.controls();
      const hasMoved = controls.down('jump') || controls.axis('moveX') !== 0 || controls.axis('moveY') !== 0;
      if (match.tick === 0 && !hasMoved) return;
      isInLobby = false;
      hud.showDialog(null);
      match.advance(controls);
    };
    const loop = match.loop(() => stage.controls());
    this.stopLoop = startLoop({
      ...loop,
      simulate: () => (isInLobby && !match.end ? lobbyStep() : loop.simulate()),
      shouldRender: () =>
        stage.isOnScreen && match.status !== 'catching-up' && match.end?.reason !== 'crashed',
      render: stage.guard((alpha, frameDt) => {
        if (actions.consumePress('pause') && !match.end) this.invite();
        smoothing.update(frameDt);
        view.draw(match.world, alpha, frameDt);
        this.showStatus(match);
      }),
    });
  }

  private disconnect(): void {
    this.stopLoop();
    this.current?.match.leave();
    this.current = undefined;
    this.hasPlayed = false;
  }

  private playSolo(): void {
    this.disconnect();
    showInAddressBar(null);
    this.stage.resume();
  }

  private showStatus(match: Match<OrbRun>): void {
    const status = describeStatus(match);
    if (status !== this.shownStatus) this.stage.hud.setStatus(status);
    this.shownStatus = status;
  }

  private showInvitation(room: string): void {
    const { hud } = this.stage;
    const link = linkTo(room);
    async function copy(): Promise<void> {
      try {
        await navigator.clipboard.writeText(link);
        hud.toast('Link copied');
      } catch {
        hud.toast('Select the link and copy it');
      }
    }
    const buttons = [
      { label: 'Copy link', onClick: copy },
      { label: 'Close', onClick: () => hud.showDialog(null) },
      { label: 'Leave match', onClick: () => this.playSolo() },
    ];
    hud.showDialog({ ...describeInvitation(SEATS), link, buttons });
  }

  private showDesync(match: Match<OrbRun>): void {
    const { stage } = this;
    if (!match.desync) return;
    const saveState = (): void => {
      const href = URL.createObjectURL(
        new Blob([JSON.stringify(match.desync)], { type: 'application/json' }),
      );
      Object.assign(document.createElement('a'), {
        href,
        download: `desync-seat-${match.seat}.json`,
      }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    const buttons = [
      { label: 'Save replay', onClick: () => stage.saveReplay() },
      { label: 'Save state', onClick: saveState },
      { label: 'Play on', onClick: () => stage.hud.showDialog(null) },
    ];
    stage.hud.showDialog({ ...describeDesync(match.desync), buttons });
  }

  private showEnd(end: MatchError): void {
    if (end.reason === 'left') return;
    if (end.reason === 'crashed') console.error(end);
    const solo = { label: 'Play solo', onClick: () => this.playSolo() };
    const save = { label: 'Save replay', onClick: () => this.stage.saveReplay() };
    const hasTicks = (this.current?.match.tick ?? 0) > 0;
    this.stage.hud.showDialog({
      ...describeEnd(end, this.hasPlayed, OWN_RELAY),
      buttons: hasTicks ? [save, solo] : [solo],
    });
  }
}
