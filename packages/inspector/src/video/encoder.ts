import {
  AudioBufferSource,
  type AudioCodec,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { CHANNELS, SAMPLE_RATE } from './soundtrack.js';

/** A video's container. */
export type VideoFormat = 'webm' | 'mp4';

/** The most widely played first. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { webm: ['vp9', 'vp8', 'av1'], mp4: ['avc', 'vp9', 'av1'] };
const AUDIO_CODECS: Record<VideoFormat, AudioCodec[]> = { webm: ['opus'], mp4: ['aac', 'opus'] };

export interface Encoder {
  /** Takes the canvas as it is now, and resolves when there is room for another frame. */
  add(frame: number): Promise<void>;
  /** Rejects unless the file has all its `frames`. */
  finish(frames: number, sound?: AudioBuffer): Promise<Blob>;
  cancel(): Promise<void>;
}

export async function startEncoder(
  canvas: HTMLCanvasElement,
  format: VideoFormat,
  fps: number,
  hasSound: boolean,
): Promise<Encoder> {
  const { width, height } = canvas;
  const quality = new Quality('high');
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality });
  if (!codec) {
    throw new Error(
      `exportVideo: this browser cannot encode ${format} at ${width}×${height}. It needs WebCodecs, on a page from https or localhost.`,
    );
  }

  // The browser may keep a Blob on disk, so a long clip is not bound by the size of one buffer.
  let file = new Blob();
  const write = ({ position, data }: StreamTargetChunk): void => {
    const gap = new Uint8Array(Math.max(0, position - file.size));
    file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
  };
  const output = new Output({
    format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat(),
    target: new StreamTarget(new WritableStream({ write }), { chunked: true }),
  });
  let packets = 0;
  const onEncodedPacket = () => packets++;
  // In 'realtime' mode an encoder may drop frames to keep up. Without the hint, Chromium's H.264
  // expects a camera, and leaves smears behind things that are as bright as their background.
  const source = new CanvasSource(canvas, {
    codec,
    quality,
    latencyMode: 'quality',
    contentHint: 'detail',
    onEncodedPacket,
  });
  output.addVideoTrack(source, { frameRate: fps });
  const audioCodec =
    hasSound &&
    (await getFirstEncodableAudioCodec(AUDIO_CODECS[format], {
      numberOfChannels: CHANNELS,
      sampleRate: SAMPLE_RATE,
      quality,
    }));
  const audio = audioCodec ? new AudioBufferSource({ codec: audioCodec, quality }) : undefined;
  if (audio) output.addAudioTrack(audio);
  await output.start();

  return {
    add: (frame) => source.add(frame / fps, 1 / fps),
    finish: async (frames, sound) => {
      if (sound) await audio?.add(sound);
      await output.finalize();
      if (packets < frames) {
        throw new Error(
          `exportVideo: this browser's ${codec} encoder kept ${packets} of ${frames} frames. Try the other format.`,
        );
      }
      return new Blob([file], { type: `video/${format}` });
    },
    cancel: () => output.cancel(),
  };
}
