// WebDriver BiDi can neither choose a folder nor drop one. These take the next files that are chosen, and hand them to
// the page as Firefox hands it a folder. `paths` has one for each file.
'use strict';

window.folders = {
  choose(paths) {
    document.addEventListener('change', ({target}) => {
      [...target.files].forEach((file, index) => Object.defineProperty(file, 'webkitRelativePath', {value: paths[index]}));
    }, {capture: true, once: true});
  },

  drop(paths) {
    document.addEventListener('change', (event) => {
      event.stopPropagation();
      const files = [...event.target.files];
      const entry = (path) => {
        const within = paths.filter((other) => other.startsWith(`${path}/`));
        const names = [...new Set(within.map((other) => other.slice(path.length + 1).split('/')[0]))];
        return {
          fullPath: `/${path}`,
          isFile: paths.includes(path),
          file: (give) => give(files[paths.indexOf(path)]),
          createReader: () => ({readEntries: (give) => give(names.splice(0, 2).map((name) => entry(`${path}/${name}`)))}),
        };
      };
      const items = [{kind: 'file', webkitGetAsEntry: () => entry(paths[0].split('/')[0])}];
      document.dispatchEvent(Object.assign(new Event('drop'), {dataTransfer: {items}}));
    }, {capture: true, once: true});
  },
};
