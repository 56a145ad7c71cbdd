/** Files by their paths within what was dropped. */
export type Files = Map<string, File>;

export const filesByName = (files: Iterable<File>): Files =>
  new Map([...files].map((file) => [file.name, file]));

async function collect(entry: FileSystemEntry, files: Files): Promise<void> {
  // macOS leaves a `._level.glb` beside every file that it zips or copies to a foreign disk.
  if (entry.name.startsWith('.') || entry.name === '__MACOSX') return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    files.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) {
    await Promise.all(batch.map((child) => collect(child, files)));
  }
}

/** Call it during the drop event: the browser empties the transfer afterwards. */
export async function readDrop({ items }: DataTransfer): Promise<Files> {
  const files: Files = new Map();
  const reads = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry) return collect(entry, files);
    return file && files.set(file.name, file);
  });
  await Promise.all(reads);
  return files;
}
