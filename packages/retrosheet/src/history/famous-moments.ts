import type { RealGame, RealPlay } from "../reading/real-game";

/** A moment is placed by its batter, since a play's number moves whenever Retrosheet corrects a game. */
interface Moment {
  readonly gameId: string;
  readonly inning: number;
  /** The first five letters of his id. */
  readonly batter: string;
  readonly title: string;
  readonly caption: string;
}

type Row = readonly [gameId: string, inning: number, batter: string, title: string, caption: string];

// prettier-ignore
const ROWS: readonly Row[] = [
  ["BOS191210160", 10, "englc", "Snodgrass's muff", "Mathewson needs three outs for the title, and the first is about to be an easy fly to center."],
  ["WS1192410100", 12, "mcnee", "The pebble", "Walter Johnson has held the Giants off for four innings of relief. Washington has two on and one out."],
  ["NYA192610100", 7, "lazzt", "Alexander faces Lazzeri", "Bases loaded, two out and a one-run lead. St. Louis calls on the man who pitched all of yesterday's game."],
  ["NYA192709300", 8, "ruthb", "Sixty", "Ruth has 59 home runs, the game is tied and Koenig is on third. Nobody says that you have to pitch to him."],
  ["CHN193210010", 5, "ruthb", "The called shot", "The game is tied, the Cubs' bench is riding Ruth, and Charlie Root has the ball."],
  ["BRO194110050", 9, "henrt", "The third strike that got away", "Brooklyn is one out from evening the Series, with nobody on and Henrich up."],
  ["SLN194610150", 8, "walkh", "Slaughter's dash", "Game 7 is tied with two out, and Slaughter is on first. It is a long way home."],
  ["BRO194710030", 9, "lavac", "One out from a no-hitter", "Bevens has walked ten and allowed no hit. The tying and winning runs are on, and Lavagetto pinch-hits."],
  ["NY1195110030", 9, "thomb", "The shot heard round the world", "The pennant is down to one inning. Brooklyn leads by two, two Giants are on, and first base is open."],
  ["NY1195409290", 8, "wertv", "The catch", "Tied, two on and nobody out. Wertz has three hits already, and center field is very deep."],
  ["NYA195610080", 9, "mitcd", "Twenty-six up, twenty-six down", "Larsen is one batter from a perfect game. Brooklyn is only two runs behind."],
  ["PIT196010130", 9, "mazeb", "Mazeroski leads off", "Nine runs apiece in the last of the ninth of Game 7, with Ralph Terry on the mound."],
  ["SFN196210160", 9, "mccow", "McCovey's line drive", "One run down with two out in Game 7, and men on second and third. Pitch to McCovey, or walk him for Cepeda?"],
  ["BOS197510210", 12, "fiskc", "Fisk waves it fair", "It is past midnight, Boston must win, and the Reds are on their eighth pitcher."],
  ["NYA197710180", 8, "jackr", "Reggie's third", "Jackson has homered on each of his last two swings. The Dodgers try a knuckleballer."],
  ["BOS197810020", 7, "dentb", "Bucky Dent", "One game for the division. Boston leads by two, with two on, two out and the ninth hitter up."],
  ["KCA198510260", 9, "ortaj", "The call at first", "St. Louis leads 1-0 and is three outs from the title. Orta leads off as a pinch hitter."],
  ["CAL198610120", 9, "hendd", "One out from the pennant", "The Angels lead by one with a man on, and bring in Donnie Moore to face Dave Henderson."],
  ["NYN198610250", 10, "wilsm", "Game 6, tenth inning", "Boston is one out from its first title since 1918. The tying run is on third, and Buckner is still at first."],
  ["LAN198810150", 9, "gibsk", "Gibson limps up", "Two out, one on and a run down against Eckersley. The Dodgers' best hitter can hardly walk."],
  ["MIN199110270", 8, "breas", "Morris will not come out", "Game 7 has no score. Atlanta has the bases loaded with one out."],
  ["ATL199210140", 9, "cabrf", "Bream's slide", "Pittsburgh is one out from the pennant, with the bases full. The winning run is the slowest man in the park."],
  ["TOR199310230", 9, "cartj", "Touch 'em all", "Philadelphia leads by one and needs two outs for a seventh game. Two are on for Joe Carter."],
  ["SEA199510080", 11, "marte", "The double", "Seattle is a run down in the deciding game, with Cora on third, Griffey on first and Edgar Martinez up."],
  ["ARI200111040", 9, "gonzl", "Infield in, or back?", "Game 7 is tied, with the bases loaded and one out. Rivera breaks a lot of bats."],
  ["NYA200310160", 8, "matsh", "Pedro stays in", "Boston is five outs from the pennant and two runs up. Martinez is tiring, and the bullpen is ready."],
  ["BOS200410170", 9, "muelb", "Roberts runs", "Boston is three outs from being swept, and everyone in the park knows why Dave Roberts is on first."],
  ["SLN201110270", 9, "freed", "Freese, the first time", "Texas is one out from the title and two runs ahead. Two Cardinals are on."],
  ["CLE201611020", 8, "davir", "Rajai Davis", "The Cubs are four outs from their first title in 108 years, and Chapman is working for the third game running."],
  ["LAN202010270", 6, "bettm", "The hook for Snell", "He has struck out nine and leads 1-0, but the top of the order is up for the third time."],
];

export const FAMOUS_MOMENTS: readonly Moment[] = ROWS.map(([gameId, inning, batter, title, caption]) => {
  return { gameId, inning, batter, title, caption };
});

/** The first play of that turn at bat. */
export function playOfMoment({ inning, batter }: Moment, { plays }: RealGame): RealPlay | undefined {
  return plays.find((play) => play.inning === inning && play.batter.startsWith(batter));
}
