// #region config
import { testAssets } from '@drift/playtest/vite';

export default { plugins: [testAssets()] };
// #endregion config
