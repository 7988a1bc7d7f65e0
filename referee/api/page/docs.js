const url = new URL("../openapi.yaml", document.currentScript.src).href;
// Without `validatorUrl: null`, Swagger UI sends the document's address to an outside service.
SwaggerUIBundle({ url, dom_id: "#swagger-ui", deepLinking: true, validatorUrl: null });
