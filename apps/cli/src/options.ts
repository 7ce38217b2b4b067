import { InvalidArgumentError, Option } from "commander";

export interface DataOption {
  readonly data: string;
}

export function dataOption(): Option {
  return new Option("--data <dir>", "folder for the database and imported seasons")
    .env("HOTCORNER_DATA")
    .default("hotcorner-data");
}

export interface DatabaseOptions extends DataOption {
  readonly databaseUrl?: string;
}

export function databaseOption(): Option {
  return new Option("--database-url <url>", "the PostgreSQL database, if the games are in one").env(
    "HOTCORNER_DATABASE_URL",
  );
}

/** The first format is the default. */
export function formatOption(...formats: [string, ...string[]]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };
}
