@price
Feature: Prices

  @ONE
  Scenario: Fails on purpose
    Given a price of 1.00 €
    Then it is 1 cents

  Scenario Outline: Euros are cents
    Given a price of <euros> €
    Then it is <cents> cents

    Examples:
      | euros | cents |
      | 2.50  | 250   |
