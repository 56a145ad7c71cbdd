import { encodeMessage, Hub, PROTOCOL_VERSION, parsePage, randomId } from '@drift/relay/hub';

/** 50 ticks a second, so that a tick is 20 ms. */
export const game = { name: 'tag', version: '1', tickRate: 50 };
export const setup = { players: 3, seed: 7, hashInterval: 1, engine: '', lobby: 0, start: null };

export function startHub(limits = {}) {
  let now = 0;
  const hub = new Hub({ now: () => now, limits });

  function connect(room) {
    const link = {
      bufferedAmount: 0,
      send(text) {
        const message = JSON.parse(text);
        const page = message.type === 'page' && parsePage(Buffer.from(message.data, 'base64'));
        client.got.push(page ? { type: 'ticks', until: message.until, changes: page } : message);
      },
      close: (reason) => (client.closed = reason),
    };
    const client = {
      link,
      got: [],
      closed: undefined,
      tick: 0,
      send: (message) => client.end.receive(encodeMessage(message)),
      input: (tick, input = '', edge = false) => client.send({ type: 'input', tick, input, edge }),
      all: (type) => client.got.filter((message) => message.type === type),
      changes: (seat) =>
        client
          .all('ticks')
          .flatMap((message) => message.changes)
          .filter(([tick, own, input]) => own === seat && (tick > 0 || input !== null))
          .map(([tick, , input]) => [tick, input]),
      until: () => client.all('ticks').at(-1)?.until ?? 0,
    };
    client.end = hub.connect(room, link);
    return client;
  }
  function join(room, hello = {}) {
    const client = connect(room);
    client.send({ type: 'hello', protocol: PROTOCOL_VERSION, game, spectator: false, ...hello });
    return Object.assign(client, { welcome: client.all('welcome')[0] });
  }
  function wait(ms) {
    for (const end = now + ms; now < end; ) {
      now += 4;
      hub.update();
    }
  }
  /** Each client sends one input a tick, on time. */
  function play(clients, ticks, input = () => 'held') {
    for (let step = 0; step < ticks; step++) {
      for (const [index, client] of clients.entries()) client.input(client.tick, input(client.tick++, index));
      wait(20);
    }
  }
  function openRoom(guests = 1) {
    const room = randomId();
    const clients = [join(room, { create: setup }), ...Array.from({ length: guests }, () => join(room))];
    hub.update();
    return { room, clients };
  }
  return { hub, connect, join, wait, play, openRoom };
}
