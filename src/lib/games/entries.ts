// One line for each game.
export { meta as sweethearts } from './sweethearts/meta';
export { meta as lifeboat } from './lifeboat/meta';
export { meta as danceBattle } from './dance-battle/meta';
export { meta as gatecrasher } from './gatecrasher/meta';
export { meta as scoresheet } from './scoresheet/meta';
