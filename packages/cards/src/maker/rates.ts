export * from "../math/rates";
