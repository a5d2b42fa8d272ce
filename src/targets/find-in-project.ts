/** For `node -e`: sets `f` to the nearest file at the path in the first argument, from the working folder up. */
export const FIND_IN_PROJECT =
  'let d=process.cwd(),f;while(!fs.existsSync(f=path.join(d,process.argv[1]))&&d!=path.dirname(d))d=path.dirname(d)';
