// The game's two sounds, made on the spot.

let context: AudioContext | undefined;

/** Plays a soft knock for a move, or a rising chord for a win. */
export function chime(isWin: boolean): void {
  try {
    // After a screen lock or a call, iOS leaves a context silent, often for good.
    if (context && context.state !== "running" && context.currentTime > 0) {
      context.close().catch(() => {});
      context = undefined;
    }
    context ??= new AudioContext();
    context.resume().catch(() => {});
    const pitches = isWin ? [523, 659, 784, 1047] : [240];
    for (const [index, frequency] of pitches.entries()) {
      const start = context.currentTime + index / 10;
      const end = start + (isWin ? 0.5 : 0.08);
      const tone = new OscillatorNode(context, { type: "triangle", frequency });
      const volume = new GainNode(context);
      volume.gain.setValueAtTime(0.2, start);
      volume.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    }
  } catch {
    // An exception must not pass through the game, which needs no sound.
  }
}
