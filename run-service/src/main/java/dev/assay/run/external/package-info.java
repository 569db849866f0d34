/** The routes by which an external subject gets prompts and posts replies. */
package dev.assay.run.external;
