// Runs the checker once, off the page's thread. It is appended to the compiled checker, which defines createChecker.
/* global createChecker, FileReaderSync */
'use strict';

const BYTES_OF_A_READ = 1 << 22;

// The file stays where it is, and is read piece by piece as the checker comes to it.
function addFile(system, {path, file}, onRead) {
  system.mkdirTree(`/evidence/${path}`.replace(/\/[^/]*$/, ''));
  const node = system.create(`/evidence/${path}`);
  node.usedBytes = file.size;
  node.stream_ops = {
    ...node.stream_ops,
    read(stream, buffer, offset, length, position) {
      if (position >= file.size) return 0;
      const {piece} = stream;
      if (!piece || position < piece.start || position >= piece.start + piece.bytes.length) {
        const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(position, position + BYTES_OF_A_READ)));
        stream.piece = {start: position, bytes};
        onRead(path, position + bytes.length);
      }
      const part = stream.piece.bytes.subarray(position - stream.piece.start).subarray(0, length);
      buffer.set(part, offset);
      return part.length;
    },
  };
}

self.onmessage = async ({data: {files, operands}}) => {
  try {
    const checker = await createChecker({
      print: (line) => self.postMessage({kind: 'words', line}),
      printErr: (line) => self.postMessage({kind: 'errors', line}),
    });
    for (const file of files) addFile(checker.FS, file, (path, bytes) => self.postMessage({kind: 'read', path, bytes}));
    checker.FS.chdir('/evidence');
    self.postMessage({kind: 'exit', code: checker.callMain(['-j', '1', ...operands])});
  } catch (error) {
    self.postMessage({kind: 'crash', cause: String(error.message ?? error)});
  }
};
