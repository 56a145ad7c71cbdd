import type { Desync, Match, MatchError } from '@drift/net';
import type { OrbRun } from '../rules/index.js';

interface Words {
  title: string;
  text: string;
}

export function describeInvitation(seats: number): Words {
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const reach = isLocal
    ? '\nThis address works on this computer only. For your network, run "npm start -- --host" and open the Network address that it prints.'
    : '';
  return {
    title: 'Invite a friend',
    text: `Send this link to race for the orbs. Up to ${seats} can play.${reach}`,
  };
}

export function describeStatus(match: Match<OrbRun>): string | null {
  switch (match.status) {
    case 'connecting':
      return 'Connecting…';
    case 'catching-up':
      return `Catching up… ${Math.floor(match.progress * 100)}%`;
    case 'lobby':
      return 'Waiting for the other players…';
    case 'healing':
      return 'Getting back in sync…';
    case 'reopening':
    case 'reconnecting':
      return 'Connection lost. Reconnecting…';
    case 'waiting':
      return 'Waiting for the network…';
    case 'ended':
      return null;
    case 'playing': {
      const ping = `Ping ${Math.round(match.ping)} ms`;
      const players = match.world.runners.filter(Boolean).length;
      return players > 1 ? `${players} players · ${ping}` : `Waiting for a friend · ${ping}`;
    }
  }
}

export function describeEnd({ reason, message }: MatchError, hasPlayed: boolean, ownRelay?: string): Words {
  if (reason === 'unreachable' && ownRelay) {
    return {
      title: 'Could not reach the relay',
      text: `${ownRelay} did not answer, or was not started with --origin ${location.origin}.`,
    };
  }
  if (reason === 'unreachable') {
    return {
      title: 'Online play needs a relay',
      text: 'No relay answered on this site. Run "npm start" in a copy of Drift to play with one, or build the game with VITE_RELAY_URL set to yours.',
    };
  }
  return { title: hasPlayed ? 'The match is over' : 'Could not join', text: message };
}

export function describeDesync({ message }: Desync): Words {
  return {
    title: 'The games have drifted apart',
    text: `${message}\nEach player can save both files, to compare.`,
  };
}
