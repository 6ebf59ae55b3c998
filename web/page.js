// Hands what is dropped or chosen to the checker, and shows what it says. Only its exit code 0 is a success.
'use strict';

const MOST_BYTES_OF_A_FILE = 1e9;
const USE_THE_PROGRAM = 'Use the program pairproof-check.';
const VERDICTS = [
  'Verified: every claim is proved.',
  'Not verified: the evidence is wrong, incomplete or absent.',
  'Not verified: the checker cannot read this.',
  'No verdict: a limit of the checker was reached.',
  'No verdict: the checker failed.',
];

const byId = (id) => document.getElementById(id);
const source = URL.createObjectURL(new Blob([byId('checker').textContent], {type: 'text/javascript'}));
const megabytes = (bytes) => `${(bytes / 1e6).toLocaleString('en', {maximumFractionDigits: 1})} MB`;

let current = null;  // the check that the page shows, while it runs

function say(verdict, tone) {
  byId('verdict').textContent = verdict;
  byId('verdict').className = tone;
}

function end(verdict, tone = 'bad') {
  current?.worker?.terminate();
  clearInterval(current?.clock);
  current = null;
  byId('running').hidden = true;
  say(verdict, tone);
}

function conclude(code) {
  byId('result').dataset.exit = code;
  if (code === 1 && /^The evidence is valid, and it REFUTES/m.test(byId('words').textContent))
    end('Refuted: the evidence is valid, and shows that a claim is false.');
  else if (code === 3 && /^pairproof-check: the limit of memory/m.test(byId('errors').textContent))
    end(`No verdict: this is too large for the memory of a browser. ${USE_THE_PROGRAM}`);
  else
    end(VERDICTS[code] ?? VERDICTS[4], code === 0 ? 'good' : 'bad');
}

// One folder or file is checked by its name, and so is a formula with its proof. Any more become one folder.
function commandFor(files) {
  const names = [...new Set(files.map(({path}) => path.split('/')[0]))];
  const formulas = files.filter(({path}) => /^[^/]*\.cnf$/.test(path)).map(({path}) => path);
  const isPair = files.length === 2 && formulas.length === 1 && files.every(({path}) => !path.includes('/'));
  if (names.length > 1 && !isPair)
    return {files: files.map(({path, file}) => ({path: `dropped/${path}`, file})), operands: ['dropped']};
  const operands = isPair ? [formulas[0], names.find((name) => name !== formulas[0])] : names;
  return {files, operands: operands.map((name) => (name.startsWith('-') ? `./${name}` : name))};
}

// Those that the checker will read, as far as their names tell.
function evidenceAmong(files) {
  return files.filter(({path}) => !path.includes('/') ||
    (/(\.(cert|cnf|drat|lrat)|\/statement\.txt)$/.test(path) && !/\/(\._|\.pairproof-)/.test(path)));
}

function run(check, command) {
  const evidence = evidenceAmong(command.files);
  const vast = evidence.find(({file}) => file.size > MOST_BYTES_OF_A_FILE);
  if (vast) {
    end(`No verdict: ${vast.path} has ${megabytes(vast.file.size)}, and is too large for this page, which takes ` +
        `files of up to ${megabytes(MOST_BYTES_OF_A_FILE)}. ${USE_THE_PROGRAM}`);
    return;
  }
  const total = evidence.reduce((sum, {file}) => sum + file.size, 0);
  const started = Date.now();
  const read = new Map();
  let done = 0;
  let latest = '';
  check.clock = setInterval(() => {
    byId('bar').value = total === 0 ? 0 : done / total;
    byId('progress').textContent =
      `${Math.floor((Date.now() - started) / 1000)} s. Read ${megabytes(done)} of ${megabytes(total)}${latest}`;
  }, 200);
  check.worker = new Worker(source);
  check.worker.onerror = ({message}) => current === check && end(`No verdict: the checker cannot run here. ${message ?? ''}`);
  check.worker.onmessage = ({data}) => {
    if (current !== check) return;
    if (data.kind === 'exit') {
      conclude(data.code);
    } else if (data.kind === 'crash') {
      end(`No verdict: the checker broke off (${data.cause}). ${USE_THE_PROGRAM}`);
    } else if (data.kind === 'read') {
      done += data.bytes - (read.get(data.path) ?? 0);
      read.set(data.path, data.bytes);
      latest = `, last of ${data.path}`;
    } else {
      byId(data.kind).append(`${data.line}\n`);
    }
  };
  check.worker.postMessage(command);
}

// `finding` gives the files, each as {path, file}. An earlier verdict goes at once.
async function start(finding) {
  end('Checking…', '');
  const check = current = {};
  for (const id of ['words', 'errors', 'progress']) byId(id).textContent = '';
  delete byId('result').dataset.exit;
  byId('bar').removeAttribute('value');
  byId('running').hidden = false;
  try {
    const files = await finding;
    if (current !== check) return;
    if (files.length === 0) end('Not verified: there is no file here.');
    else run(check, commandFor(files));
  } catch (error) {
    if (current === check) end(`No verdict: the files cannot be read (${error.message}).`);
  }
}

// Chromium reads no entries for a page from file://, and only Chromium has handles.
async function filesOfHandle(handle, prefix = '') {
  const path = prefix + handle.name;
  if (handle.kind === 'file') return [{path, file: await handle.getFile()}];
  const lists = [];
  for await (const child of handle.values()) lists.push(await filesOfHandle(child, `${path}/`));
  return lists.flat();
}

async function filesOfEntry(entry) {
  if (entry.isFile) return [{path: entry.fullPath.slice(1), file: await new Promise((...ends) => entry.file(...ends))}];
  const reader = entry.createReader();
  const entries = [];
  for (;;) {  // it may give only some at a time
    const more = await new Promise((...ends) => reader.readEntries(...ends));
    if (more.length === 0) return (await Promise.all(entries.map(filesOfEntry))).flat();
    entries.push(...more);
  }
}

for (const input of [byId('folder'), byId('files')]) {
  input.addEventListener('change', () => {
    start([...input.files].map((file) => ({path: file.webkitRelativePath || file.name, file})));
    input.value = '';  // so that the same can be chosen again
  });
}

document.addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dragging');
});
document.addEventListener('dragleave', () => document.body.classList.remove('dragging'));
document.addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dragging');
  const items = [...event.dataTransfer.items].filter(({kind}) => kind === 'file');
  const lists = items.map((item) =>
    (item.getAsFileSystemHandle ? item.getAsFileSystemHandle().then(filesOfHandle) : filesOfEntry(item.webkitGetAsEntry())));
  start(Promise.all(lists).then((all) => all.flat()));
});
byId('stop').addEventListener('click', () => end('Stopped. There is no verdict.', ''));
