FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm install --global --prefix /opt/hotcorner "./$(npm pack --silent)"

FROM node:22-bookworm-slim
COPY --from=build /opt/hotcorner /opt/hotcorner
ENV PATH=/opt/hotcorner/bin:$PATH HOTCORNER_DATA=/data NODE_ENV=production
RUN install --directory --owner node --group node /data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://localhost:8080/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["hotcorner", "serve"]
