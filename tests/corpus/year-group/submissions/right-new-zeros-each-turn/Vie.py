from numpy import zeros

def saisir(msg,inf,sup):
    x=int(input(msg))
    while not inf<=x<=sup:
        x=int(input("non valide! "+msg))
    return x

def remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=saisir("case "+str(i*c+j+1)+": ",0,1)

def dedans(x,n):
    return x>=0 and x<n

def voisins(G,l,c,i,j):
    r=0
    for x,y in ((i-1,j-1),(i-1,j),(i-1,j+1),(i,j-1),
                (i,j+1),(i+1,j-1),(i+1,j),(i+1,j+1)):
        if dedans(x,l) and dedans(y,c):
            r+=G[x][y]
    return r

def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            r=voisins(G,l,c,i,j)
            if r==3 or r==2 and G[i][j]==1:
                N[i][j]=1

def afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            print(['.','#'][int(G[i][j])],end='')
        print()

l=saisir("lignes: ",3,10)
c=saisir("colonnes: ",3,10)
G=zeros([l,c])
remplir(G,l,c)
g=saisir("generations: ",1,10)
for i in range(g):
    N=zeros([l,c])
    generation(G,l,c,N)
    G=N
afficher(G,l,c)
print("Vivantes : %d"%G.sum())
