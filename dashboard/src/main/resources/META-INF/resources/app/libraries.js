// These come from the jars that pom.xml names, and are served by the same origin.
export { html, noChange, nothing, render, svg } from "/_static/lit-html/3.3.1/lit-html.js";
export { AsyncDirective, directive } from "/_static/lit-html/3.3.1/async-directive.js";
export { keyed } from "/_static/lit-html/3.3.1/directives/keyed.js";
export { live } from "/_static/lit-html/3.3.1/directives/live.js";
export { default as uPlot } from "/webjars/uplot/1.6.30/dist/uPlot.esm.js";
