/** Where people reach the server. */
export interface Site {
  /** The origin for every link. Null if the operator named none. A tunnel's is known only once the server listens. */
  publicUrl: string | null;
}
