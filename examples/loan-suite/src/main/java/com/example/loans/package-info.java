/** An example of a suite in a jar of its own: the monthly payment of a fixed-rate loan. */
package com.example.loans;
