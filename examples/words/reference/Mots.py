from numpy import array


def Remplir(T, n):
    vus = []
    for i in range(n):
        mot = input("Mot : ")
        while not (mot.isalpha() and len(mot) <= 6 and mot not in vus):
            mot = input("Mot : ")
        vus.append(mot)
        T[i] = mot


def Palindrome(mot):
    inverse = ""
    for lettre in mot:
        inverse = lettre + inverse
    return inverse == mot


def Trier(T, n):
    for i in range(1, n):
        j = i
        while j > 0 and len(T[j - 1]) > len(T[j]):
            T[j - 1], T[j] = T[j], T[j - 1]
            j = j - 1


n = int(input("Nombre de mots : "))
while not 2 <= n <= 8:
    n = int(input("Nombre de mots : "))
T = array([str] * n)
Remplir(T, n)
Trier(T, n)
for mot in T:
    if Palindrome(mot):
        print(mot, "est un palindrome")
