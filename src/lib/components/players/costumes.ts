/** Headwear for each token, drawn round a head of radius 10 at the origin. No two share an outline. */
export const HATS = [
  // A party cone, a top hat, a bow, a beret
  'M-7-6l9-15l6 16q-7-4-15-1zM2-23.5a2 2 0 1 0 .01 0z',
  'M-12-5v-3h5v-12h14v12h5v3z',
  'M0-10l-11-7v12zM0-10l11-7v12zM0-12.5a2.5 2.5 0 1 0 .01 0z',
  'M-13-4q-1-10 12-10l1-3l2 .5l-.5 3q9 2 9 8q-12-4-23.5 1.5z',
  // Two buns, a peaked cap, a crown, a bobble hat
  'M-10-15a4.5 4.5 0 1 0 .01 0zM10-15a4.5 4.5 0 1 0 .01 0zM-10-1q0-10 10-10t10 10q-7-1-10-6q-3 5-10 6z',
  'M-10-4q0-10 10-10q9 0 10 7l8 1v2z',
  'M-8-6l-2-12l6 5l4-8l4 8l6-5l-2 12z',
  'M-10.5-4q0-11 10.5-11t10.5 11zM0-22a3.5 3.5 0 1 0 .01 0z',
  // Cat's ears, a crest, a sun hat, rabbit's ears
  'M-10-3l-1-13l9 6zM10-3l1-13l-9 6z',
  'M-7-7l-3-9l6 3l1-9l4 8l6-6l-1 8l6-1l-5 6q-7-4-14 0z',
  'M-17-3q3-5 9-5q1-8 8-8t8 8q6 0 9 5q-17-4-34 0z',
  'M-6-8q-7-15-1-15q5 0 5 13zM6-8q7-15 1-15q-5 0-5 13z',
  // Headphones, a sprout, a chef's hat, a jester's cap
  'M-14 5v-7q0-12 14-12t14 12v7h-5v-8h-1q-1-8-8-8t-8 8h-1v8z',
  'M0-9q-11-1-11-10q9-1 11 7q1-10 11-9q1 10-11 12z',
  'M-7-6v-5a5 5 0 1 1 2-8a5.5 5.5 0 0 1 10 0a5 5 0 1 1 2 8v5z',
  'M-9-5q-2-6-8-3q2-12 13-5q0-7 4-10q4 3 4 10q11-7 13 5q-6-3-8 3q-9-3-18 0z',
  // A mortarboard, horns, antennae, a paper boat
  'M-8-5v-6l-8-3l16-6l16 6l-2 1v8h-2v-7l-4 1v6z',
  'M-9-4q-9-4-6-16q2 8 10 10zM9-4q9-4 6-16q-2 8-10 10z',
  'M-5-8l-5-9a3.5 3.5 0 1 1 2-1l5 9zM5-8l5-9a3.5 3.5 0 1 0-2-1l-5 9z',
  'M-11-5l-6-9l10 2l7-10l7 10l10-2l-6 9z',
  // A cowboy hat, a toadstool, a star, a ponytail
  'M-17-11q4 4 10 3l2-10l5 2l5-2l2 10q6 1 10-3q-1 7-17 7t-17-7z',
  'M-15-5q0-15 15-15t15 15q-15-4-30 0z',
  'M0-25l2.6 5.4l5.9.8l-4.3 4.1l1 5.9l-5.2-2.8l-5.2 2.8l1-5.9l-4.3-4.1l5.9-.8z',
  'M-10-1q0-10 10-10q1-9 9-8t7 18q-6-4-7-11l-3 3q4 3 4 8q-4-5-8-6q-5 5-12 6z',
];

/** A masquerade mask for the same head. Its eyeholes, at (±4, −1), are open under either fill rule. */
export const MASK =
  'M0-3.5q5-3.5 12.5-3q0 9.5-7 9.5q-3.5 0-5.5-2.5q-2 2.5-5.5 2.5q-7 0-7-9.5q7.5-.5 12.5 3z' +
  'M1.5-.5q3.5 2.8 6-1.5q-3.5-2.2-6 1.5zM-1.5-.5q-2.5-3.7-6-1.5q2.5 4.3 6 1.5z';

export type Pose = 'stand' | 'wave' | 'dance' | 'cheer' | 'slump';

/** Arms and legs on the token's 40 by 40 grid, and the mouth on the head's. */
export const POSES: Record<Pose, { limbs: string; mouth: string }> = {
  stand: { limbs: 'M7 14l-9 13M33 14l9 13M15 33v13h-3M25 33v13h3', mouth: 'M-3 4q3 3 6 0' },
  wave: { limbs: 'M7 14l-9 13M33 14l9-7l1-11M15 33v13h-3M25 33v13h3', mouth: 'M-3 3.5q3 6 6 0z' },
  dance: {
    limbs: 'M7 14l-9-4l-1-9M33 16l13 2M16 33l-6 7l-5-2M24 33v13h3',
    mouth: 'M-4 3.5q4 5 8 0',
  },
  cheer: { limbs: 'M7 13l-10-16M33 13l10-16M15 33l-3 13h-3M25 33l3 13h3', mouth: 'M-4 3q4 7 8 0z' },
  slump: { limbs: 'M8 18l-6 18M32 18l6 18M16 33l1 13h-3M24 33l-1 13h3', mouth: 'M-3 6q3-3 6 0' },
};
