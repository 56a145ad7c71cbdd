import { mount } from './mount.js';

mount(document.body);
