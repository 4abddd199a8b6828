from numpy import array
def Remplir(G,L,C):
    for I in range(L):
        for J in range(C):
            G[I,J]=int(input("G[I,J]="))
            while G[I,J]!=0 and G[I,J]!=1:
                G[I,J]=int(input("G[I,J]="))
def Voisins(G,L,C,I,J):
    NB=0
    for X in range(I-1,I+2):
        for Y in range(J-1,J+2):
            if 0<=X<L and 0<=Y<C:
                NB=NB+G[X,Y]
    NB=NB-G[I,J]
    return NB
def Generation(G,L,C,N):
    for I in range(L):
        for J in range(C):
            V=Voisins(G,L,C,I,J)
            if V==3 or V==2 and G[I,J]==1:
                N[I,J]=1
            else:
                N[I,J]=0
    for I in range(L):
        for J in range(C):
            G[I,J]=N[I,J]
def Afficher(G,L,C):
    CH=""
    for I in range(L):
        for J in range(C):
            if G[I,J]==1:
                CH=CH+"#"
            else:
                CH=CH+"."
        print(CH)
L=0
C=0
while not(3<=L<=10 and 3<=C<=10):
    L=int(input("L="))
    C=int(input("C="))
G=array([[int]*C]*L)
N=array([[int]*C]*L)
Remplir(G,L,C)
NG=0
while not(1<=NG<=10):
    NG=int(input("NG="))
for K in range(NG):
    Generation(G,L,C,N)
Afficher(G,L,C)
S=0
for I in range(L):
    for J in range(C):
        S=S+G[I,J]
print("Vivantes : ",S)
