import type { Game } from './game.js';

/** By the name of each file in examples/scenes. The build copies them into the site. */
export const GALLERY: Record<string, { title: string; toTry: string; game?: Game }> = {
  sneak: {
    title: 'Play: sneak past the guards',
    toTry:
      'Click, or use W, A, S and D. Guards hear you run, so press C to crouch. Throw makes a noise that draws them.',
    game: 'sneak',
  },
  shootout: {
    title: 'Play: a firefight',
    toTry:
      'Click the ground, or use W, A, S and D. Click an enemy or press X to fire: three hits fell one. Press C to duck behind a low wall.',
    game: 'fight',
  },
  murmuration: {
    title: 'A murmuration',
    toTry: 'Drag to turn the view. Choose the hawk under Groups, and tick Follow.',
  },
  breach: {
    title: 'A house of three floors',
    toTry: 'Cut away floors with the slider, or choose the squad under Groups and tick Follow.',
  },
  cave: {
    title: 'A flooded cave',
    toTry: 'Cut away the roof with the slider, and watch the school find its way to the last chamber.',
  },
  'two-packs': {
    title: 'Two packs',
    toTry: 'Steer the hare with the mouse, or with W, A, S and D. Turn sharply, and see which pack is fooled.',
  },
  cloud: {
    title: 'Cloud and file: the cloud',
    toTry: 'Click a bird to see its sensor and the forces on it. Then narrow the sensor angle to 60.',
  },
  file: {
    title: 'Cloud and file: the file',
    toTry: 'Look for the ringed birds, which sense nobody ahead and so lead. Then widen the sensor angle to 270.',
  },
  'long-wall': {
    title: 'The long wall',
    toTry: 'Draw another wall across the way that the flock takes. Drag the goal, and show the mesh.',
  },
  doorway: {
    title: 'A doorway',
    toTry: 'Zoom in on the door to watch the queue. Draw a wall in front of it, and see what that does to the flow.',
  },
  'split-exposure': {
    title: 'Split exposure',
    toTry: 'Drag a crate away, and watch the hit chance of each planner. Then lower the caution to 0.',
  },
  'patrol-gap': {
    title: 'The patrol gap',
    toTry:
      'Draw a wall across the road, just above the crossing, and press Restart: the scout crosses at once, unseen.',
  },
  village: {
    title: 'A village',
    toTry: 'Compare the three routes. Lower the caution to 0, and the best one takes the road too.',
  },
  streets: {
    title: 'Streets',
    toTry: 'Click the patrol to see its view alone. Then click a member of the squad to read its plan.',
  },
  retreat: {
    title: 'A retreat',
    toTry: 'Read under Events why they fall back. Click a scout, and scrub to see when the fort loses sight of it.',
  },
  ambush: {
    title: 'An ambush',
    toTry: 'Turn the post by the knob in front of it. Click a member to read why the squad goes the way it does.',
  },
  pincer: {
    title: 'A pincer',
    toTry:
      'Draw a wall from the middle building at the top up to the edge, and press Restart: both halves go by the bottom.',
  },
  'two-teams': {
    title: 'Two teams',
    toTry: 'Pause when lines of fire appear, and click a member. Draw smoke between the teams, or a low wall for one.',
  },
  stealth: {
    title: 'Guards',
    toTry:
      'Read the timeline as the guards hear, chase and search. Then draw a wall that shuts off one of their streets.',
  },
  firefight: {
    title: 'A firefight',
    toTry: 'A white disc has ducked. Watch half of a squad go round while the rest fire, and draw a wall in its way.',
  },
  'ten-thousand': {
    title: '10,000 agents',
    toTry: 'Zoom in on a pillar as a crowd parts round it. Change the separation of one crowd while it runs.',
  },
};
