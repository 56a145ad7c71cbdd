/// <reference types="vitepress/client" />
import { defineComponent, h, onBeforeUnmount, onMounted, ref } from 'vue';

type Mount = (host: HTMLElement) => (() => void) | Promise<() => void>;

const demos = import.meta.env.SSR ? {} : import.meta.glob<{ default: Mount }>('../../samples/**/*.demo.ts');

/**
 * `<Demo name="loop/figure" />` runs samples/loop/figure.demo.ts in a 16:9 box. With `auto` the box fits
 * the demo, and with `game` it is tall enough on a phone for two thumbs.
 */
export const Demo = defineComponent({
  props: { name: { type: String, required: true }, auto: Boolean, game: Boolean },
  setup(props) {
    const host = ref<HTMLElement>();
    const state = ref<'loading' | 'running' | 'failed'>('loading');
    const failure = ref('');
    let mounting: Promise<(() => void) | undefined> | undefined;

    async function mount(element: HTMLElement): Promise<(() => void) | undefined> {
      try {
        const demo = await demos[`../../samples/${props.name}.demo.ts`]();
        const dispose = await demo.default(element);
        state.value = 'running';
        return dispose;
      } catch (error) {
        console.error(error);
        failure.value = error instanceof Error ? error.message : String(error);
        state.value = 'failed';
      }
    }

    onMounted(() => {
      mounting = host.value && mount(host.value);
    });
    onBeforeUnmount(async () => (await mounting)?.());

    return () =>
      h(
        'div',
        {
          class: ['demo', 'vp-raw', { auto: props.auto, game: props.game }],
          'data-name': props.name,
          'data-state': state.value,
        },
        [
          h('div', { class: 'demo-host', ref: host }),
          failure.value && h('p', { class: 'demo-failure', role: 'alert' }, failure.value),
        ],
      );
  },
});
