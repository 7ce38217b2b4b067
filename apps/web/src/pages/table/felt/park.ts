import { svg } from "lit";

const FAIR = "M200 290 8 98A240 240 0 0 1 392 98Z";

/** The ballpark with nobody in it. The plate is at 200, 290, and the fence is an arc about 200, 242. */
export const PARK = svg`<pattern id="mown" width="29" height="29" patternUnits="userSpaceOnUse"
    patternTransform="translate(200 290) rotate(45)">
    <path class="mown" d="M0 0h14.5v29H0z" /><path class="mown" d="M0 0h29v14.5H0z" />
  </pattern>
  <path class="apron" d="M200 330Q172 330 160 306 140 262 -6 110L-8 86A260 260 0 0 1 408 86L406 110Q260 262 240 306 228 330 200 330Z" />
  <path class="stands" d="M-1 91.4A251 251 0 0 1 401 91.4" />
  <path class="crowd" d="M-4 89A255 255 0 0 1 404 89" /><path class="crowd near" d="M1 92.6A249 249 0 0 1 399 92.6" />
  <path class="grass" d=${FAIR} /><path fill="url(#mown)" d=${FAIR} />
  <path class="track" d="M12 101A236 236 0 0 1 388 101" />
  <path class="fence" d="M7 97A241 241 0 0 1 393 97" />
  <path class="dirt" d="M200 300 84 184A120 120 0 0 1 316 184Z" />
  <path class="grass" d="M200 278 132 210 200 142 268 210Z" /><path fill="url(#mown)" d="M200 278 132 210 200 142 268 210Z" />
  <g class="dirt">
    <circle cx="200" cy="291" r="24" /><circle cx="200" cy="209" r="13" />
    <circle cx="276" cy="208" r="16" /><circle cx="200" cy="133" r="17" /><circle cx="124" cy="208" r="16" />
  </g>
  <path class="chalk" d="M8 98 200 290 392 98M184 283h8v16h-8zM208 283h8v16h-8z" />
  <path class="pole" d="M8 98V70M392 98V70" />
  <path class="bag" d="M195 285h10v5l-5 5-5-5zM282 201l7 7-7 7-7-7zM200 119l7 7-7 7-7-7zM118 201l7 7-7 7-7-7z" />`;
