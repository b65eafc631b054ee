// Builds the manual from docs/, the README and the public headers: build-manual.ts [FOLDER [PATH_ON_THE_SERVER]].
// It fails on a dead link.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, posix } from 'node:path';
import { build } from 'vitepress';
import { inProject, inWeb } from './paths.js';
import { referencePage } from './reference.js';

const [folder = 'dist/manual', base = '/'] = process.argv.slice(2);
const PAGES = inWeb('dist/manual-pages');
const read = (path: string) => readFileSync(inProject(path), 'utf8');

function write(name: string, text: string): void {
  mkdirSync(dirname(join(PAGES, name)), { recursive: true });
  writeFileSync(join(PAGES, name), text);
}

// Braces in the text are no templates.
const writePage = (name: string, text: string, head = '') => write(name, `${head}::::: v-pre\n${text}\n:::::\n`);

/** A file or a folder that the manual links to gets a page of its own. Returns that page. */
function pageOfSource(path: string): string {
  if (path === 'include/covey') return '/reference/index.md';
  const name = `source/${path.replaceAll('.', '-')}.md`;
  const body = statSync(inProject(path)).isDirectory()
    ? readdirSync(inProject(path)).map((entry) => `- [${entry}](${pageOfSource(`${path}/${entry}`)})`)
    : ['````' + extname(path).slice(1).replace('asmdef', 'json'), read(path).trimEnd(), '````'];
  writePage(name, [`# ${path}`, '', ...body].join('\n'), '---\nsearch: false\n---\n');
  return `/${name}`;
}

function addPage(path: string, name: string): void {
  const relinked = read(path).replace(/\]\(([\w./-]+)(#[\w-]+)?\)/g, (_, link: string, anchor = '') => {
    const target = posix.join(posix.dirname(path), link);
    return `](${target.startsWith('docs/') ? `./${target.slice(5)}` : pageOfSource(target)}${anchor})`;
  });
  writePage(name, relinked);
}

function addReference(): { text: string; link: string }[] {
  const headers = readdirSync(inProject('include/covey'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.h(pp)?$/.test(name) && name !== 'c/symbols.h')
    .sort((a, b) => Number(a.endsWith('.h')) - Number(b.endsWith('.h')) || a.localeCompare(b));
  const items = headers.map((text) => ({ text, link: `/reference/${text.replace('.', '-')}.md` }));
  for (const { text, link } of items) writePage(link, referencePage(text, read(`include/covey/${text}`)));
  const list = items.map(({ text, link }) => `- [${text}](${link})`).join('\n');
  writePage('reference/index.md', `# Reference\n\nEach page is made from one public header.\n\n${list}`);
  return items;
}

rmSync(PAGES, { recursive: true, force: true });
cpSync(inProject('docs/pictures'), join(PAGES, 'pictures'), { recursive: true });
addPage('README.md', 'index.md');
for (const name of readdirSync(inProject('docs'))) {
  if (name.endsWith('.md')) addPage(`docs/${name}`, name);
}
// The README's table gives the order of the pages.
const contents = [
  ...read('README.md')
    .split('## Manual')[1]!
    .matchAll(/\[([^\]]+)\]\(docs(\/[\w-]+\.md)\)/g),
];
const sidebar = [
  { text: 'Manual', items: contents.map(([, text, link]) => ({ text, link })) },
  { text: 'Reference', link: '/reference/', collapsed: true, items: addReference() },
];
const settings = {
  title: 'Covey',
  base,
  description: 'Navigation, cover and group movement for game AI',
  head: [
    ['link', { rel: 'icon', href: 'data:,' }],
    // Code is 120 characters wide, and its comments are at the ends of its lines.
    [
      'style',
      {},
      '.VPDoc .content-container { max-width: none !important } pre code { white-space: pre-wrap !important; font-size: 12px !important }',
    ],
  ],
  themeConfig: { sidebar, search: { provider: 'local' } },
};
// Headings get the anchors that they have where the Markdown is read as it is.
const markdown = "{ anchor: { slugify: (text) => text.toLowerCase().replace(/[^\\w -]/g, '').replaceAll(' ', '-') } }";
write('.vitepress/config.mjs', `export default { ...${JSON.stringify(settings)}, markdown: ${markdown} };`);
await build(PAGES, { outDir: inWeb(folder) });
