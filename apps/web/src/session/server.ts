import { Api } from "@hotcorner/protocol/api";

export const api = new Api();
