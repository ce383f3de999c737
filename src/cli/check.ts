import { checkedProject } from '../site/project.ts';

export function run({ dir }: { dir: string }) {
  const { library, pages } = checkedProject(dir);
  console.log(`${library.tables.size} tables and ${pages.length} pages are sound.`);
}
