// #region config
import { drift } from '@drift/play/vite';

export default { base: './', plugins: [drift()] };
// #endregion config
