//! A puzzle of mirrors and prisms: light, solver, generator and campaign.
