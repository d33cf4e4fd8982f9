// The shapes of docs/protocol.md and docs/web.md, for tsc. No browser loads this file.

type Facts = Record<string, any>;
type Message = { type: string } & Facts;

interface Badge {
  text: string;
  short: string;
  tone: string;
  key: string;
  value: any;
}
interface Piece {
  id: string;
  name: string;
  badges: Badge[];
  detail: string;
  colour: string;
  group: string;
  spent: boolean;
  kind: string;
  facts: Facts;
  attached: Piece[];
  face_down: boolean;
}
interface Row {
  title: string;
  pieces: Piece[];
  hidden: number;
  folded: boolean;
  role: string;
}
interface Area {
  title: string;
  seat: number | null;
  badges: Badge[];
  rows: Row[];
}
interface View {
  headline: string;
  areas: Area[];
  notes: string[];
  queries: Record<string, string>;
  facts: Facts;
}
interface GameEvent {
  text: string;
  kind: string;
  verb: string;
  seat: number | null;
  pieces: string[];
  amount: number;
  source: string;
}
/** The protocol's Option. Browsers have that name already. */
interface Move {
  name: string;
  words: string;
  text: string;
  then: string[];
  warning: string;
  verb: string;
  pieces: string[];
  facts: Facts;
}
interface Purpose {
  kind: string;
  source: string;
  facts: Facts;
}
interface Decision {
  number: number;
  prompt: string;
  options: Move[];
  mid_move: boolean;
  default: string;
  purpose: Purpose;
}
interface Result {
  winners: number[];
  text: string;
}
interface Update {
  seat: number | null;
  names: string[];
  view: View;
  events: GameEvent[];
  decision: Decision | null;
  deciding: number | null;
  result: Result | null;
  retracted: number;
}
interface Refusal {
  code: string;
  cause: string;
  remedy: string;
}
interface Guide {
  step: number;
  steps: number;
  text: string;
  words: string;
  option: string;
}

interface Titled {
  id: string;
  title: string;
}
interface SettingOffer {
  name: string;
  help: string;
  metavar: string;
  per_seat: boolean;
}
interface GameOffer extends Titled {
  seats: number[];
  expansions: Titled[];
  settings: SettingOffer[];
}
interface Catalogue {
  games: GameOffer[];
  bots: { id: string; summary: string }[];
  owner: boolean;
  fetches: boolean;
  lobby: boolean;
  link: string;
  terminal: string;
  advice: string;
}
interface GameDetails {
  lessons: Titled[];
  suggestions: Record<string, [string, string][]>;
}
interface PastGame {
  number: number;
  date: string;
  game: string | null;
  file: string;
  table: string | null;
  code: string;
  seat: number | null;
  players: { name: string; who: string; with: Record<string, string[]> }[];
  opponents: string[];
  outcome: string;
  result: { winners: number[]; text: string } | null;
}
interface Clock {
  left: (number | null)[];
  running: number | null;
  round_left: number | null;
  away: number[];
  claim_in: number | null;
}
interface Listing {
  code: string;
  game: string;
  names: string[];
  free_seats: number;
  clock: number;
}
interface Plan {
  game: string;
  title: string;
  expansions: string[];
  settings: Facts;
  system: string;
  rounds: number;
  clock: number;
  round_limit: number;
}
interface Match {
  round: number;
  players: string[];
  results: string[];
  code: string;
  note: string;
}
interface Standing {
  rank: number;
  name: string;
  deck: string;
  bot: string;
  dropped: boolean;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  schedule: number;
  head_to_head: number;
  beaten: number;
}
interface Standings {
  plan: Plan;
  stage: "signing-up" | "playing" | "finished";
  round: number;
  players: Standing[];
  matches: Match[];
  scoring: string;
  round_left: number | null;
  you: string;
  organiser: boolean;
}
interface Verdict {
  place: number;
  seat: number;
  turn: number;
  chance: number;
  loss: number;
  mark: string;
  missed_win: boolean;
  text: string;
  better: Facts;
}
interface TurnStanding {
  turn: number;
  place: number;
  seat: number | null;
  chances: number[];
  luck: number[];
  measures: Record<string, number[]>;
}
interface Summary {
  names: string[];
  result: Result | null;
  opinion: string;
  notes: string[];
  players: Record<string, number>[];
  worst: Verdict[];
  turns: TurnStanding[];
}
