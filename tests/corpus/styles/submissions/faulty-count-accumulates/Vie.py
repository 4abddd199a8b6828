from numpy import *
def Remplir(G,L,C):
    for I in range(L):
        for J in range(C):
            print("Donner l'element",I,J)
            X=int(input())
            while X not in {0,1}:
                print("Donner l'element",I,J)
                X=int(input())
            G[I,J]=X
def Voisins(G,L,C,I,J):
    S=0
    for A in range(3):
        for B in range(3):
            if 0<I+A<=L and 0<J+B<=C and A*B!=1:
                S=S+G[I+A-1,J+B-1]
    return S
def Generation(G,L,C,N):
    for I in range(L):
        for J in range(C):
            S=Voisins(G,L,C,I,J)
            if S==3 or S+G[I,J]==3:
                N[I,J]=1
            else:
                N[I,J]=0
def Afficher(G,L,C):
    for I in range(L):
        CH=""
        for J in range(C):
            if G[I,J]: CH+="#"
            else: CH+="."
        print(CH)
def Saisie(NOM,MINI):
    X=-5
    while X<MINI or X>10:
        print("Donner",NOM)
        X=int(input())
    return X
L=Saisie("L",3)
C=Saisie("C",3)
G=zeros([L,C],int)
N=zeros([L,C],int)
Remplir(G,L,C)
NG=Saisie("le nombre de generations",1)
NB=0
for K in range(NG):
    Generation(G,L,C,N)
    for I in range(L):
        for J in range(C):
            G[I,J]=N[I,J]
            NB=NB+N[I,J]
Afficher(G,L,C)
print("Vivantes :",NB)
