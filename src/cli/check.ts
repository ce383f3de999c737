import { checkedProject } from '../site/project.ts';
import { printNotices } from './target.ts';

export function run({ dir }: { dir: string }) {
  const { library, pages, notices } = checkedProject(dir);
  printNotices(notices);
  console.log(`${library.tables.size} tables and ${pages.length} pages are sound.`);
}
