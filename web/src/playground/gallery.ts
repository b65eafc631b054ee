/** Titles by the name of each file in examples/scenes. The build copies them into the site. */
export const GALLERY: Record<string, string> = {
  'two-packs': 'Two packs',
  'cloud-and-file': 'Cloud and file',
  'long-wall': 'The long wall',
  doorway: 'A doorway',
  'split-exposure': 'Split exposure',
  'patrol-gap': 'The patrol gap',
  ambush: 'An ambush',
  pincer: 'A pincer',
  'two-teams': 'Two teams',
  'ten-thousand': '10,000 agents',
};
