import numpy as np
def remplir(M,l,c):
    for i in range(l):
        for j in range(c):
            x=int(input("M[{}][{}]=".format(i,j)))
            while x not in [0,1]:
                x=int(input("M[{}][{}]=".format(i,j)))
            M[i][j]=x
def voisins(M,l,c,i,j):
    s=0
    for a in [i-1,i,i+1]:
        for b in [j-1,j,j+1]:
            # le modulo evite l'erreur index out of bounds
            s=s+M[a%l][b%c]
    return s-M[i][j]
def generation(M,l,c,N):
    for i in range(l):
        for j in range(c):
            s=voisins(M,l,c,i,j)
            if s==3:
                N[i][j]=1
            elif s==2 and M[i][j]==1:
                N[i][j]=1
            else:
                N[i][j]=0
def afficher(M,l,c):
    for i in range(l):
        ch=""
        for j in range(c):
            ch+="#" if M[i][j]==1 else "."
        print(ch)
l=c=0
while l<3 or l>10 or c<3 or c>10:
    l=int(input("l="))
    c=int(input("c="))
M=np.zeros((l,c),int)
N=np.zeros((l,c),int)
remplir(M,l,c)
g=int(input("g="))
for i in range(g):
    generation(M,l,c,N)
    M=N.copy()
afficher(M,l,c)
print("Vivantes :",M.sum())
