/** Commands that give an external subject its prompts, and post its replies. */
package dev.assay.cli.external;
