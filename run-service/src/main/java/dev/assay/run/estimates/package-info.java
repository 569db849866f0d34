/** Works out what a run would cost, without calling a model. */
package dev.assay.run.estimates;
