/**
 * Drift's plugin for Vite.
 *
 * @module
 */
export { type DriftPluginOptions, drift } from './vite/plugin.js';
