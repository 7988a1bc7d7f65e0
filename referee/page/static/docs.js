const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const url = new URL("../openapi.yaml", script.src).href;
/** @type {(options: object) => unknown} */
const showDocs = Reflect.get(window, "SwaggerUIBundle");
// Without `validatorUrl: null`, Swagger UI sends the document's address to an outside service.
showDocs({ url, dom_id: "#swagger-ui", deepLinking: true, validatorUrl: null });
