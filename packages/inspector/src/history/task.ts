/** Long work, which yields its progress from 0 to 1 often enough for the page to stay alive. */
export type Task<Result = void> = Generator<number, Result, void>;
