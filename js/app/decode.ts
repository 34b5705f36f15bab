// Decodes a photo in a worker: Chromium would scale it on the caller's thread.

const SOURCE = `onmessage = ({ data }) => createImageBitmap(...data).then(
  (bitmap) => postMessage(bitmap, [bitmap]),
  () => postMessage(null),
);`;

/** Gives a picture upright, as its EXIF data says, and at a size. */
export function decodePicture(
  file: Blob,
  width: number,
  height: number,
): Promise<ImageBitmap> {
  const url = URL.createObjectURL(
    new Blob([SOURCE], { type: "text/javascript" }),
  );
  const worker = new Worker(url);
  const options: ImageBitmapOptions = {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "medium",
  };
  worker.postMessage([file, options]);
  return new Promise<ImageBitmap>((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data ? resolve(data) : reject(new Error("The picture did not decode."));
    worker.onerror = reject;
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}
