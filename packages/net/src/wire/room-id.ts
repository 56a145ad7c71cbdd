import * as protocol from '@drift/relay/hub';

/** A new room id, which nobody can guess. Whoever has it may join, so it is the invitation. */
export function createRoomId(): string {
  return protocol.randomId();
}

/** Whether `text`, such as part of a link, has the form of a room id. */
export function isRoomId(text: unknown): text is string {
  return protocol.isRoomId(text);
}
