import { serveProjectFiles } from './loading/project-files.js';

serveProjectFiles({ publicDir: process.env.DRIFT_PUBLIC_DIR ?? '', base: process.env.BASE_URL ?? '/' });
