/** Where the build put each part, relative to the page. Both the page and the worker read it. */
export interface Site {
  runtime: string;
  core: string;
  files: string;
  bytes: number;
}
