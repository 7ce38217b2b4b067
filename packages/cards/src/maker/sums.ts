export * from "../math/sums";
