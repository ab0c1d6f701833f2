format: 2
id: rentals
title: A bicycle rental
