// The site serves the built playground as static files.
import { cpSync, rmSync } from 'node:fs';

rmSync('public/playground', { recursive: true, force: true });
cpSync('../playground/dist', 'public/playground', { recursive: true });
