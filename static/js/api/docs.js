// Draws the API's schema with Swagger UI.

const holder = document.getElementById("api-docs");

window.SwaggerUIBundle({
  domNode: holder,
  url: holder.dataset.schema,
  deepLinking: true,
  defaultModelsExpandDepth: -1,
  tryItOutEnabled: true,
  // Its default would send the schema's address to another site.
  validatorUrl: null,
});
