import { computed, createSSRApp, reactive } from "vue";
import { renderToString } from "vue/server-renderer";

const cart = reactive([{ name: "<tea>", price: 3 }]);
const total = computed(() => cart.reduce((sum, item) => sum + item.price, 0));
console.log(total.value, cart.push({ name: "jam", price: 2.5 }), total.value);
const app = createSSRApp({
  setup: () => ({ cart, total }),
  components: { Row: { props: ["item"], template: '<li :class="{ dear: item.price > 2.5 }">{{ item.name }}<slot /></li>' } },
  template: '<ul><Row v-for="(item, i) in cart" :item="item">#{{ i }}</Row></ul><p v-if="total">{{ total.toFixed(2) }}</p>',
});
console.log(await renderToString(app));
